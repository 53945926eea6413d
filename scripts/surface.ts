import ts from 'typescript';

const TYPES = 'dist/types/';

/** What `hueste` exports, then the declaration of each export and of every type that those mention. */
export function librarySurface(): string {
  const entry = `${TYPES}index.d.ts`;
  const program = ts.createProgram([entry], {
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    strict: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
  });
  const [fault] = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes(TYPES))
    .flatMap((file) => program.getSemanticDiagnostics(file));
  // An exported signature that names an `@internal` field would break every user's build.
  if (fault) throw new Error(`${fault.file?.fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol,
  );
  const printer = ts.createPrinter({ removeComments: true });
  const texts = new Map<ts.Node, string>();

  const add = (named: ts.Symbol | undefined): void => {
    const symbol = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
    for (const declaration of symbol?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const file = statement.getSourceFile();
      if (statement.parent !== file || !file.fileName.includes(TYPES) || texts.has(statement)) continue;
      // A union that is derived from one of the engine's tables is spelt out, and the table left out.
      if (ts.isTypeAliasDeclaration(statement) && /\btypeof\b/.test(statement.type.getText())) {
        const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
        const union = checker.typeToString(checker.getTypeFromTypeNode(statement.type), undefined, flags);
        texts.set(statement, `type ${statement.name.text} = ${union.split(' | ').sort().join('\n    | ')};`);
        continue;
      }
      texts.set(
        statement,
        printer.printNode(ts.EmitHint.Unspecified, statement, file).replace(/^(export )?(declare )?/, ''),
      );
      visit(statement);
    }
  };
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) add(checker.getSymbolAtLocation(node));
    ts.forEachChild(node, visit);
  };
  for (const symbol of exported) add(symbol);

  const names = exported.map(({ name }) => `\`${name}\``).sort();
  return [
    '<!-- Made from the built types by `npm run docs`. -->',
    '# The library’s surface',
    `\`hueste\` exports these names, and no other: ${names.join(', ')}.`,
    'Their declarations follow, with every type that they mention. [The library](library.md) says how to use them.',
    `\`\`\`ts\n${[...texts.values()].sort().join('\n')}\n\`\`\`\n`,
  ].join('\n\n');
}
