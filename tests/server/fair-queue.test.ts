import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FairQueue } from '../../server/fair-queue';

/** Jobs are called by group, caller and number, as in "ax1". Each runs until it is finished. */
function queueOf(limits) {
  const queue = new FairQueue({ running: 1, waiting: 100, waitMs: 60_000, ...limits });
  const [started, refused, running] = [[], [], new Map()];
  const hangUps = {};
  async function add(...jobs) {
    for (const job of jobs) {
      hangUps[job] = new AbortController();
      const ticket = { group: job[0], caller: job[1], signal: hangUps[job].signal };
      const work = () => {
        started.push(job);
        return new Promise((resolve, reject) => running.set(job, { resolve, reject }));
      };
      queue.run(ticket, work).catch(({ status }) => status === 503 && refused.push(job));
    }
    await nextTurn();
  }
  async function finish(way = 'resolve') {
    const [[job, ends]] = running;
    running.delete(job);
    ends[way](new Error('It failed'));
    await nextTurn();
  }
  async function finishAll() {
    while (running.size > 0) await finish();
  }
  return { add, finish, finishAll, started, refused, running, hangUps };
}

it('takes turns among groups, and among the callers of a group', async () => {
  const { add, finishAll, started } = queueOf();
  await add('ax1', 'ax2', 'ax3', 'ay1', 'ay2', 'az1', 'bx1', 'bx2');
  await finishAll();
  expect(started).toEqual(['ax1', 'bx1', 'ay1', 'bx2', 'az1', 'ax2', 'ay2', 'ax3']);
});

it('keeps room for others, however much one caller or one group asks for', async () => {
  const { add, started } = queueOf({ running: 4, runningPerGroup: 2 });
  await add('ax1', 'ax2', 'ay1', 'az1', 'bx1');
  expect(started).toEqual(['ax1', 'ay1', 'bx1']);
});

it("when a group's share is full, turns away the newest job of its busiest caller", async () => {
  const { add, refused } = queueOf({ waitingPerGroup: 2 });
  await add('ax1', 'ax2', 'ax3', 'bx1', 'bx2', 'ay1');
  expect(refused).toEqual(['ax3']);
});

describe('wasted work', () => {
  /** Each caller gives one job of 500 ms after another. Counts those done in a minute. */
  async function jobsInAMinute(isWastedBy) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const queue = new FairQueue({ running: 1, waiting: 100, waitMs: 1000 });
    const work = () => new Promise((resolve) => setTimeout(resolve, 500));
    const done = {};
    for (const [caller, isWasted] of Object.entries(isWastedBy)) {
      const ticket = { group: 'a', caller, signal: new AbortController().signal };
      const count = () => done[caller]++;
      const give = () =>
        queue
          .run(ticket, work, () => isWasted)
          .then(count)
          .then(give, give);
      done[caller] = 0;
      give();
    }
    await vi.advanceTimersByTimeAsync(60_000);
    return done;
  }

  it('is held to 2 s and a tenth of the time, though its caller keeps leaving', async () => {
    expect(await jobsInAMinute({ mal: true })).toEqual({ mal: 16 });
  });

  it('leaves the rest of the time to a caller who wastes none', async () => {
    expect(await jobsInAMinute({ mal: true, asha: false })).toEqual({ mal: 16, asha: 104 });
  });
});

it('when it is full, turns away the newest job of whoever asks for most', async () => {
  const { add, refused } = queueOf({ waiting: 4 });
  await add('ax1', 'ax2', 'ax3', 'ax4', 'ay1', 'ax5', 'bx1', 'az1');
  expect(refused).toEqual(['ax5', 'ax4', 'ax3']);
});

it('drops a job that is abandoned, or has waited too long', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { add, finishAll, hangUps, started, refused } = queueOf({ waitMs: 1000 });
  await add('ax1', 'ax2', 'ax3');
  hangUps.ax3.abort();
  await vi.advanceTimersByTimeAsync(999);
  await add('ax4');
  await vi.advanceTimersByTimeAsync(1);
  await finishAll();
  expect({ started, refused }).toEqual({ started: ['ax1', 'ax4'], refused: ['ax3', 'ax2'] });
});

it('keeps its limits and ends every job, whatever comes, fails or leaves', () => {
  const step = fc.constantFrom('ax', 'ay', 'az', 'bx', 'cx', 'resolve', 'reject', 'hang up');
  const property = fc.asyncProperty(fc.array(step, { minLength: 30 }), async (steps) => {
    const queue = queueOf({ running: 3, runningPerGroup: 2, waiting: 3 });
    const { started, refused, running, hangUps } = queue;
    const added = [];
    for (const [index, step] of steps.entries()) {
      if (step.length === 2) await queue.add(added[added.push(step + index) - 1]);
      else if (step === 'hang up') hangUps[added[index % added.length]]?.abort();
      else if (running.size > 0) await queue.finish(step);
      await nextTurn();
      const callers = [...running.keys()].map((job) => job.slice(0, 2));
      expect(new Set(callers).size).toBe(running.size);
      expect(running.size).toBeLessThanOrEqual(3);
      expect(callers.filter(([group]) => group === 'a').length).toBeLessThanOrEqual(2);
      expect(added.length - started.length - refused.length).toBeLessThanOrEqual(3);
    }
    await queue.finishAll();
    expect([...started, ...refused].sort()).toEqual(added.sort());
  });
  return fc.assert(property, { seed: 1 });
});
