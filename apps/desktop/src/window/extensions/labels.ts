export const labels = {
  widgets: { above: "Extension widgets above the composer", below: "Extension widgets below the composer" },
  status: "Extension status",
  row: { expand: "Expand", collapse: "Collapse" },
  card: {
    title: "An extension needs you",
    keys: "Keys for the extension",
    focusedHint: "Keys go to the extension. F6 leaves.",
    blurredHint: "Click it to use the keyboard.",
    cancel: "Cancel",
  },
};
