// Tests measure text, so their pages bring a font along and use none of the machine's.
// Chinese, Japanese and Korean need none: their characters are at most 1em wide in any font.
const FACES = [400, 700].flatMap((weight) =>
  ['noto-sans', 'noto-sans-arabic'].map(
    (name) => `/node_modules/@fontsource/${name}/${weight}.css`,
  ),
);

export const FONT_MARKUP = `${FACES.map((href) => `<link rel="stylesheet" href="${href}">`).join('')}
  <style>html { font-family: 'Noto Sans', 'Noto Sans Arabic' }</style>`;

/** A script's text that waits for the font. A browser would fetch each part only once it is needed. */
export const LOAD_FONT = `Promise.all(['400', '700'].map((weight) =>
  document.fonts.load(weight + " 1em 'Noto Sans', 'Noto Sans Arabic'", 'a…čạяґحक')))`;
