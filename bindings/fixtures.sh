#!/usr/bin/env bash
# Makes what the readers of the table format are tested on, with the tilebase command:
#
#   FOLDER/SHAPE-METRIC.tilebase   a table for each shape and metric of data/known-answers.tsv
#   FOLDER/library-answers.tsv     the Rust library's answers to seeded pairs, in the same columns
set -euo pipefail

folder=${1:?usage: fixtures.sh FOLDER}
tilebase=${TILEBASE:-$(dirname "$0")/../target/release/tilebase}
if ! command -v "$tilebase" >/dev/null; then
    echo "fixtures.sh: no command $tilebase; run 'cargo build --release', or set TILEBASE" >&2
    exit 2
fi

pairs() {
    "$tilebase" sample --shape "$1" --goal random --seed 1 -n 80000
    "$tilebase" sample --shape "$1" --goal random --seed 2 -n 20000 --unreachable
}

mkdir -p "$folder"
for shape in 2x2 2x3 3x2 2x4 4x2 3x3; do
    for metric in single multi; do
        "$tilebase" generate --shape "$shape" --metric "$metric" -o "$folder/$shape-$metric.tilebase"
    done
done

{
    printf 'shape\tmetric\tstart\tgoal\tdistance\tnext\n'
    for shape in 3x3 2x4 4x2; do
        for metric in single multi; do
            pairs "$shape" |
                "$tilebase" batch --table "$folder/$shape-$metric.tilebase" \
                    --shape "$shape" --metric "$metric" --fields start,goal,distance,next |
                awk -v shape="$shape" -v metric="$metric" -v OFS='\t' '{ print shape, metric, $0 }'
        done
    done
} >"$folder/library-answers.tsv"
