name: Check and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    # This image has Firefox and geckodriver, and its archive has webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: .ci/run

  deploy:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      TARGET: ${{ github.event_name == 'push' && 'production' || 'preview' }}
      CONFIGURED: ${{ secrets.VERCEL_TOKEN != '' && secrets.VERCEL_ORG_ID != '' && secrets.VERCEL_PROJECT_ID != '' }}
    steps:
      - if: env.CONFIGURED != 'true'
        run: echo '::notice::Not deployed, because the Vercel secrets are missing. See docs/deployment.md.'
      - if: env.CONFIGURED == 'true'
        uses: actions/checkout@v5
      - if: env.CONFIGURED == 'true'
        uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - if: env.CONFIGURED == 'true'
        run: npm install --global vercel@64.0.2
      - if: env.CONFIGURED == 'true'
        name: Build and deploy
        env:
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
          VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }}
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
          ARENA_SERVER: ${{ vars.ARENA_SERVER }}
        run: |
          node .ci/allow-arena-server.ts
          flags=(--token "$VERCEL_TOKEN")
          vercel pull --yes --environment="$TARGET" "${flags[@]}"
          if [[ $TARGET == production ]]; then flags+=(--prod); fi
          vercel build "${flags[@]}"
          vercel deploy --prebuilt --format=json "${flags[@]}" > "$RUNNER_TEMP/deployment.json"
          # A deployment's own address asks for a Vercel login by default. The site's is productionUrl.
          jq -r '.deployment // . | if .productionUrl then "The site is at \(.productionUrl)"
            else "This deployment is at \(.url), which may ask for a Vercel login." end' \
            "$RUNNER_TEMP/deployment.json" >> "$GITHUB_STEP_SUMMARY"
