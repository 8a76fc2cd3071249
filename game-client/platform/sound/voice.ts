import { useEffect, useState } from 'preact/hooks';
import { soundOn } from './sound.js';
import { language } from '../words/words.js';

/** A little slower than usual, for a young listener. */
const RATE = 0.9;

const speech = (): SpeechSynthesis | undefined => ('speechSynthesis' in window ? speechSynthesis : undefined);

/** Only a voice of the device itself: any other would send the words to its maker. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (speech()?.getVoices() ?? []).filter(
    ({ lang, localService }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language.peek(),
  );
  // Of a list such as "fa-Latn" and "fa", the shortest tag is the plain language in its own script.
  return voices.find((voice) => voice.default) ?? voices.sort((a, b) => a.lang.length - b.lang.length)[0];
}

export const hush = (): void => speech()?.cancel();

/** In place of whatever was being said. It is silent while muted, and without a voice for the language. */
export function say(text: string): void {
  const voice = localVoice();
  if (!voice || !soundOn.peek()) return;
  hush();
  speech()?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
}

/** Says `line` as soon as it can be heard, and falls silent on leaving. Gives whether there is a voice at all. */
export function useSpokenLine(line: string): boolean {
  const [hasVoice, setHasVoice] = useState(() => localVoice() !== undefined);
  useEffect(() => {
    // A browser lists its voices some time after it is first asked.
    const look = () => setHasVoice(localVoice() !== undefined);
    look();
    speech()?.addEventListener('voiceschanged', look);
    return () => speech()?.removeEventListener('voiceschanged', look);
  }, []);
  useEffect(() => {
    say(line);
    return hush;
  }, [line, hasVoice, soundOn.value]);
  return hasVoice;
}
