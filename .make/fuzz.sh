#!/usr/bin/env bash
# Usage: fuzz.sh FEEDPROOF TIME SEED. Runs every fuzzer, even after one has failed, and sums up.
# It fails only for a fault of ours: in the reference, or in feedproof.
set -uo pipefail
feedproof=$1 time=$2 seed=$3
out=$PWD/build/fuzz faults=build/fuzz/faults status=0 summary=()
trap 'exit 130' INT

# sum_up NAME VERDICT EXECS adds a line to the summary.
sum_up() {
	summary+=("$(printf '%-16s%-14sexecs: %s' "$1" "$2" "${3:-0}")")
	[ "$2" = ok ] || status=1
}

# fuzz_natively PACKAGE NAME LENGTH runs one target, and sets verdict and execs.
fuzz_natively() {
	local log=$out/$2.log seeds
	verdict=ok
	# What earlier runs found would be tried as seeds, and would in the end use up the time. So would minimising.
	rm -rf "$out/cache"
	if ! (cd "$1" && "$out/${1##*/}.test" -test.run '^$' -test.fuzz "^$2\$" -test.fuzztime "$3" \
		-test.fuzzminimizetime 0x -test.fuzzcachedir "$out/cache") 2>&1 | tee "$log"; then
		# Go's engine now and then reports the end of its own time as a failure.
		grep -qx ' *context deadline exceeded' "$log" || verdict=FAILED
	fi
	execs=$(sed -nE 's/.*execs: ([0-9]+).*/\1/p' "$log" | tail -1)
	seeds=$(sed -nE 's|.*/([0-9]+) completed, now fuzzing.*|\1|p' "$log")
	if [ $verdict = ok ] && { [ -z "$seeds" ] || [ "${execs:-0}" -le "$seeds" ]; }; then
		verdict="NEVER FUZZED"
	fi
}

targets=$(grep -rEo --include='*_test.go' '^func Fuzz\w+' fuzz parser | sed -E 's|/[^/]*:func |:|' | sort)
echo "Building the native targets with coverage. The first time, that takes a few minutes."
for package in $(cut -d: -f1 <<<"$targets" | uniq); do
	go test -c -vet=off -fuzz . -o "$out/${package##*/}.test" "./$package" || exit
done

for target in $targets; do
	package=${target%:*} name=${target#*:}
	printf '\n== %s\n' "$name"
	fuzz_natively "$package" "$name" "$time"
	if [ "$verdict" = "NEVER FUZZED" ]; then
		echo "On this machine the seeds took all of $time, so it runs again for a number of inputs."
		fuzz_natively "$package" "$name" 1000x
	fi
	sum_up "$name" "$verdict" "$execs"
done

# compared LOG prints the number of documents that a run of feedproof compared.
compared() { grep -oE '[0-9,]+ documents? compared' "$1" | tr -dc 0-9; }

printf '\n== all parsers\n'
verdict=ok
"$feedproof" fuzz --time "$time" --seed "$seed" --resume --no-site --ledger fuzz/ledger --out $faults |
	tee "$out/parsers.log"
# Status 1 only means that some parser has a fault that the ledger lacks.
[ "${PIPESTATUS[0]}" -le 1 ] || verdict=FAILED
sum_up parsers $verdict "$(compared "$out/parsers.log")"

# Its share of that time is small, so the reference also gets a number of trials that no slow machine cuts short.
printf '\n== reference\n'
verdict=ok
"$feedproof" fuzz --parser reference --runs 5000 --seed "$seed" --no-site --out $faults >"$out/reference.log" &&
	"$feedproof" faults list --json --parser reference $faults >"$out/reference.json" || verdict=FAILED
head -1 "$out/reference.log"
if grep -q '"status": "open"' "$out/reference.json"; then
	verdict=FAILED
	"$feedproof" faults list --all --parser reference $faults
fi
sum_up reference $verdict "$(compared "$out/reference.log")"

printf '\n== Summary\n'
printf '%s\n' "${summary[@]}"
sed -n '/^New to the ledger:/,$p' "$out/parsers.log" | sed '1s/^/\n/'
exit $status
