import type { Remark } from '../types.js';

export const hasShareSheet = (): boolean => !!globalThis.navigator?.share;

/** Shares the link in this field, or else copies it. Answers with what to tell the player. */
export async function passOn(field: HTMLInputElement): Promise<Remark | undefined> {
  if (hasShareSheet()) {
    try {
      return void (await navigator.share({ url: field.value }));
    } catch (error) {
      // The player closed the sheet, or it is open already. Otherwise this frame may not share.
      if (/Abort|InvalidState/.test((error as Error).name)) return undefined;
    }
  }
  try {
    await navigator.clipboard.writeText(field.value);
    return 'copied';
  } catch {
    // Plain HTTP has no `clipboard`, and another site's frame may not use it.
    field.focus();
    field.select();
    return document.execCommand('copy') ? 'copied' : 'notCopied';
  }
}
