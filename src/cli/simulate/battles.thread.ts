// Piscina `require`s this file, and awaits its export. Node aborts if a thread is ended while `require` links ES modules,
// as it may be after bad input or a short run. So the engine comes by `import()`.
export default import('./answer.ts').then(({ answer }) => answer);
