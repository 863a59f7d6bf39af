// A browser cannot list a folder, so test/e2e/room-looks.e2e.mjs holds this list to the build.
export const TRANSLATIONS = 'ar cs de es fr hi id it ja ko nl pl pt ru tr uk vi zh zh-Hant'.split(
  ' ',
);
export const LANGUAGES = ['en', ...TRANSLATIONS];

export const messagesOf = async (language) => (await import(`/src/locales/${language}.ts`)).default;
