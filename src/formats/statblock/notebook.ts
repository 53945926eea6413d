import type { Text, Values } from '../../language/language.ts';
import type { Note } from '../import/imported.ts';
import { problem } from '../problem.ts';

/** Gathers what was guessed or left out of one creature, each thing once. */
export class Notebook {
  readonly notes: Note[] = [];

  guessed(text: Text, values?: Values): void {
    this.add({ ...problem(text, values), kind: 'guessed' });
  }

  leftOut(text: Text, values?: Values): void {
    this.add({ ...problem(text, values), kind: 'left-out' });
  }

  private add(note: Note): void {
    if (!this.notes.some(({ message }) => message.en === note.message.en)) this.notes.push(note);
  }
}
