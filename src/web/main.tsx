import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import './app/app.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { workOffline } from './app/install.ts';
import { ignoreSecondPresses } from './ui/second-press.ts';
import { applySettings } from './ui/settings.ts';

// zod tries `eval` as it builds its first schema, which our content security policy forbids. It is loaded later, if at all.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applySettings();
ignoreSecondPresses();
render(<App />, document.getElementById('app') ?? document.body);
workOffline();
