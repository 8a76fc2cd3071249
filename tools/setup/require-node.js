// Ubuntu 22.04 comes with Node.js 12, so this file keeps to what that can parse.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// The versions that Vite builds with.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  process.stderr.write(
    `iSputnik Games needs Node.js 20.19, or 22.12 or later, and this is ${process.versions.node}. Get it from https://nodejs.org/en/download\n`,
  );
  process.exit(1);
}

export {};
