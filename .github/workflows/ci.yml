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
    runs-on: ubuntu-latest
    timeout-minutes: 45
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
        run: npm install --global vercel
      - if: env.CONFIGURED == 'true'
        name: Build and deploy
        env:
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
          VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }}
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
        run: |
          flags=(--token "$VERCEL_TOKEN")
          vercel pull --yes --environment="$TARGET" "${flags[@]}"
          if [[ $TARGET == production ]]; then flags+=(--prod); fi
          vercel build "${flags[@]}"
          url=$(vercel deploy --prebuilt "${flags[@]}")
          echo "Deployed to $url" >> "$GITHUB_STEP_SUMMARY"
