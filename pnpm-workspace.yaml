packages: [packages/*, apps/*, tooling/*, examples]
nodeVersion: 24.24.0
# ssh2's optional native binding gains little and would need a compiler.
allowBuilds: { node: true, pnpm: true, ssh2: false, cpu-features: false }
