import { expect } from '@open-wc/testing';
import { createActor, createMachine, fromTransition } from 'xstate';
import { Scheduler } from '../../../src/element/host/call-queue.ts';

/** A scheduler around an actor whose step runs `inStep` and then starts a child. */
function setUp(inStep) {
  const log = [];
  const scheduler = new Scheduler(() => scheduler.call(() => {}));
  const machine = createMachine({
    initial: 'before',
    states: {
      before: { on: { GO: 'after' } },
      after: { invoke: { src: fromTransition((state) => state, 0) } },
    },
  });
  const actor = createActor(machine).start();
  scheduler.watch(actor);
  actor.subscribe(() => {
    inStep(scheduler, log);
    log.push('step');
  });
  return { scheduler, log, step: () => actor.send({ type: 'GO' }) };
}

const call = (scheduler, log) => scheduler.call(() => log.push('call'));
const fire = (scheduler, log) => scheduler.fireLater(() => log.push('event'));

describe('the scheduler', () => {
  it('runs the step, then its calls, then its events, before it returns', () => {
    const { scheduler, log, step } = setUp((...args) => (fire(...args), call(...args)));
    scheduler.call(step);
    expect(log).to.eql(['step', 'call', 'event']);
  });

  for (const [name, queue] of Object.entries({ call, event: fire })) {
    it(`runs a queued ${name} in a microtask if nobody called for the step`, async () => {
      const { log, step } = setUp(queue);
      step();
      expect(log).to.eql(['step']);
      await null;
      expect(log).to.eql(['step', name]);
    });
  }

  it('runs a queued call before a later one', () => {
    const { scheduler, log, step } = setUp(call);
    step();
    scheduler.call(() => log.push('later'));
    expect(log).to.eql(['step', 'call', 'later']);
  });

  it('fires no event inside a listener, and still fires after a call that throws', () => {
    const { scheduler, log } = setUp(() => {});
    scheduler.fireLater(() => {
      scheduler.call(() => fire(scheduler, log));
      log.push('listener');
    });
    expect(() => scheduler.call(() => JSON.parse('{'))).to.throw(SyntaxError);
    expect(log).to.eql(['listener', 'event']);
  });
});
