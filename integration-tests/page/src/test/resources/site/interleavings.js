// Plays random steps against the real bundle, beside a model that says what each must lead to.
import { chrome159 } from './hosts.js';
import { stage } from './stage.js';

const DEADLINE = 60_000;
const TOOLS = ['plain', 'timed', 'single'];

/** Returns how often each answer was given. Throws at the first step on which bundle and model differ. */
export async function play(seed, steps) {
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const pick = (list) => list[random(list.length)];
  const registered = chrome159();
  const advance = stage.fakeTime();
  const exposures = [];
  const tally = {};
  /** @type {any[]} Each call that is not over, with what the model expects of it. */
  let calls = [];
  /** @type {any} */
  let current;
  /** @type {object[]} */
  let everRegistered = [];
  let now = 0;

  const end = (call, code) => {
    if (call.expected) return;
    call.expected = call.committed ? 'outcome_unknown' : code;
    call.interrupted = true;
  };
  const revoke = (exposure) => {
    for (const call of calls.filter((call) => call.exposure === exposure)) {
      call.revoked = true;
      if (!call.committed) end(call, 'revoked');
    }
  };
  const onCall = (act) => () => {
    const call = pick(calls.filter((call) => call.context && !call.returned));
    if (call) act(call);
  };

  async function expose(replaceExisting) {
    const exposure = { tools: TOOLS.filter(() => random(5) > 0) };
    const handler = ({ id }, context) => {
      const call = calls.find((call) => call.id === id);
      check(!call.context && call.exposure === exposure, 'a handler ran twice, or for another exposure');
      call.context = context;
      return call.work.promise;
    };
    const handlers = Object.fromEntries(exposure.tools.map((name) => [name, handler]));
    const outcome = await stage.shop(handlers, { replaceExisting }).catch((error) => error.code);
    if (current && !replaceExisting) return check(outcome === 'already_exposed', 'a second exposure was let in');
    if (current) revoke(current);
    exposures.push(current = Object.assign(exposure, outcome));
    everRegistered = [...everRegistered.slice(-5), ...registered.values()];
  }

  function start(tool, id) {
    if (!tool) return;
    /** @type {any} */
    const call = { id, name: tool.name, at: now, caller: new AbortController(), work: Promise.withResolvers(), answers: [] };
    const isLive = (other) => other.context && (!other.expected || (other.committed && !other.returned));
    if (registered.get(tool.name) !== tool) call.expected = 'revoked';
    else if (tool.name === 'single' && calls.some((other) => other.name === 'single' && isLive(other))) call.expected = 'busy';
    else call.exposure = current;
    calls.push(call);
    tool.execute({ id }, { signal: call.caller.signal }).then((envelope) => call.answers.push(envelope.error?.code ?? 'ok'));
  }

  const actions = {
    expose: () => expose(false),
    replace: () => expose(true),
    close() {
      const exposure = pick(exposures.slice(-3));
      exposure?.close();
      if (!exposure || exposure !== current) return;
      revoke(current);
      current = undefined;
    },
    call: (step) => start(pick([...registered.values()]), step),
    callAgain: (step) => start(pick([...registered.values()]), step),
    callStale: (step) => start(pick(everRegistered), step),
    abort: onCall((call) => { end(call, 'cancelled'); call.caller.abort(); }),
    commit: onCall((call) => {
      let allowed = true;
      try { call.context.commit(); } catch { allowed = false; }
      check(allowed === (!call.expected && !call.revoked), `commit was ${allowed ? 'allowed' : 'refused'}`);
      call.committed ||= allowed;
    }),
    finish: onCall((call) => { call.expected ??= 'ok'; call.returned = true; call.work.resolve(1); }),
    time() {
      const millis = random(DEADLINE);
      now += millis;
      for (const call of calls) if (call.name === 'timed' && now >= call.at + DEADLINE) end(call, 'deadline_exceeded');
      advance(millis);
    },
  };

  const history = [];
  function check(holds, what) {
    if (!holds) throw new Error(`After ${history.length} steps, ending ${history.slice(-12).join(' ')}: ${what}`);
  }

  for (let step = 0; step < steps; step++) {
    history.push(pick([...Object.keys(actions), 'commit', 'call']));
    await actions[history.at(-1)](step);
    for (let tick = 0; tick < 20; tick++) await null;
    check(String([...registered.keys()].sort()) === String([...(current?.tools ?? [])].sort()), 'the wrong tools stand');
    for (const call of calls) {
      check(String(call.answers) === (call.expected ?? ''), `expected ${call.expected}, got ${call.answers}`);
      check(!call.context === !call.exposure, 'a refused call ran, or an admitted one did not');
      check(!call.context || call.context.signal.aborted === !!call.interrupted, 'the signal is wrong');
    }
    const over = (call) => call.expected && (call.returned || !call.context);
    for (const call of calls.filter(over)) tally[call.expected] = (tally[call.expected] ?? 0) + 1;
    calls = calls.filter((call) => !over(call));
  }
  return tally;
}
