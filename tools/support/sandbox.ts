/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
