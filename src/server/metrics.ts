import { monitorEventLoopDelay } from 'node:perf_hooks';

const RESOLUTION_MS = 20;

/** Counts, in Prometheus's text format. */
export class Metrics {
  readonly #counts = new Map<string, number>([
    ['moves_total', 0],
    ['rooms_opened_total', 0],
    ['games_started_total', 0],
    ['errors_total', 0],
  ]);
  readonly #delay = monitorEventLoopDelay({ resolution: RESOLUTION_MS });

  constructor() {
    this.#delay.enable();
  }

  count(name: string): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** The delay is the longest since the last report. */
  report(gauges: Record<string, number>): string {
    const { user, system } = process.cpuUsage();
    const { heapUsed, rss } = process.memoryUsage();
    const figures = {
      ...Object.fromEntries([...this.#counts].sort()),
      ...gauges,
      cpu_seconds_total: (user + system) / 1e6,
      heap_bytes: heapUsed,
      resident_bytes: rss,
      longest_delay_seconds: Math.max(0, this.#delay.max / 1e6 - RESOLUTION_MS) / 1000,
    };
    this.#delay.reset();
    return Object.entries(figures)
      .map(([name, value]) => `pipworks_${name} ${value}\n`)
      .join('');
  }
}
