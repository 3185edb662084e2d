#!/usr/bin/env node
import { launch } from '../dist/js/main.js';

await launch();
