// Loaded into each measured server, ours and the peer's alike, to say what the process has used so far.
process.on('message', () => process.send?.(process.resourceUsage()));
// A benchmark that is killed leaves no server behind.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel?.unref();
