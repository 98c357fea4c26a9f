/** Source maps and type declarations, which the installers, the npm package and another machine's copy all leave out. */
export const NOT_SHIPPED = /\.(map|d\.[cm]?ts)$/;
