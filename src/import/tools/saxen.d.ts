declare module 'saxen' {
  type Context = () => { readonly line: number };

  export class Parser {
    on(event: 'openTag' | 'closeTag' | 'cdata', listener: (nameOrText: string) => void): this;
    on(event: 'text', listener: (text: string, decode: (text: string) => string) => void): this;
    on(event: 'error', listener: (error: Error, context: Context) => void): this;
    parse(xml: string): Error | null;
  }
}
