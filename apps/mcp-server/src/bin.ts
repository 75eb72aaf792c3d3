#!/usr/bin/env node
import { launch } from './launch.ts';

void launch('longshell-mcp', () => import('./main.ts'));
