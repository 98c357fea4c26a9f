import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

addons.setConfig({ theme: create({ base: "light", brandTitle: "Pi Workbench ui-kit", colorSecondary: "#3d55d4" }) });
