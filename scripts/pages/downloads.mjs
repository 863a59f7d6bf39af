// The files that the site offers to take away.
import { readdirSync } from 'node:fs';
import { read } from './contents.mjs';

const { name, version } = JSON.parse(read('package.json'));

export const TARBALL = `${name}-${version}.tgz`;

export const download = (name, href = name) => `<a href="${href}" download="${name}">${name}</a>`;

export const languageDownloads = () =>
  readdirSync('dist/locales')
    .filter((file) => file.endsWith('.js'))
    .map((file) => download(file, `locales/${file}`))
    .join(', ');
