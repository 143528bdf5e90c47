import fc from 'fast-check';

// Every property test tries the same cases on every run. PETRI_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.PETRI_SEED ?? 2026) });
