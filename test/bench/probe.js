/** Loaded into a server's process, to tell the benchmark what it has used. */
process.on('message', (wantsHeap) => {
  const { user, system } = process.cpuUsage();
  if (wantsHeap) globalThis.gc();
  const { heapUsed: heap, rss: resident } = process.memoryUsage();
  process.send({ cpu: user + system, heap, resident });
});
