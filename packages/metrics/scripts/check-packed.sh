#!/bin/sh
# Packs the built package, installs it alone with npm in an empty folder, and scores a pair there
# by import, by require and by the command. Run `pnpm build` first.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$(dirname "$0")/.."
npm pack --pack-destination "$folder" --loglevel=error >/dev/null
cd "$folder"
echo '{"private": true}' >package.json
npm install --no-audit --no-fund --ignore-scripts --prefer-offline --loglevel=error ./legr-metrics-*.tgz >/dev/null

fail() {
  echo "check-packed: $1" >&2
  exit 1
}

[ "$(ls node_modules/@legr)" = metrics ] || fail 'it brought in other @legr packages'
[ -z "$(find node_modules -name '*.node' -o -name binding.gyp -o -name '@tensorflow')" ] || fail 'it brought in native code'
if grep -rqE "(from |require\()['\"]@legr/" node_modules/@legr/metrics/dist; then fail 'its code or types import a sibling'; fi

pred='<table><tr><td>ab</td></tr></table>'
truth='<table><tr><td>ac</td></tr></table>'
call="console.log(teds('$pred', '$truth'), typeof runScoreCommand)"
[ "$(node --input-type=module -e "import { teds } from '@legr/metrics'; import { runScoreCommand } from '@legr/metrics/node'; $call")" = '0.75 function' ] ||
  fail 'import gave a wrong score'
[ "$(node -e "const { teds } = require('@legr/metrics'), { runScoreCommand } = require('@legr/metrics/node'); $call")" = '0.75 function' ] ||
  fail 'require gave a wrong score'

echo "{\"a\": \"$pred\", \"b\": \"$truth\"}" >pred.json
echo "{\"a\": {\"html\": \"$truth\"}, \"b\": {\"html\": \"$truth\"}}" >truth.json
node_modules/.bin/legr-metrics pred.json truth.json --jobs 2 | grep -q '^TEDS  *0.8750' || fail 'the command gave a wrong score'

echo "@legr/metrics installs alone ($(du -sk node_modules | cut -f1) KB with its dependencies) and scores."
