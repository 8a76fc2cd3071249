import './require-node.js';

// Loaded only now, since a Node.js that is too old would stop at its syntax.
void import('./serve.js');
