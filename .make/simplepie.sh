#!/usr/bin/env bash
# Usage: simplepie.sh VERSION DIR
# Puts that version of SimplePie in DIR. It comes from Debian 14 while that has it, so that a machine needs only its
# mirror, and otherwise from its makers' tag, which lasts. Nothing else on the machine changes.
set -euo pipefail
version=$1
target=$2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The suite is named by its codename, which stops moving once it is released. apt gets a list of sources of its own.
from_debian() (
	cd "$scratch" || exit
	# shellcheck disable=SC1091
	source /etc/os-release
	# shellcheck disable=SC2016
	mirrors=$(apt-get indextargets --format '$(REPO_URI)' "Release: $VERSION_CODENAME")
	mkdir -p lists/partial
	echo "deb [target=Packages] ${mirrors%%$'\n'*} forky main" >sources.list
	apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
		-o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
	"${apt[@]}" update &&
		"${apt[@]}" download "libphp-simplepie=$version+*" &&
		dpkg-deb --extract libphp-simplepie_*.deb unpacked &&
		mv unpacked/usr/share/php/simplepie library
)

if ! from_debian; then
	echo "Debian does not supply SimplePie $version here, so it is taken from its repository." >&2
	git clone --quiet --depth 1 --branch "$version" https://github.com/simplepie/simplepie "$scratch/library"
	# With its history it would be judged as a checkout, under its commit and not its version.
	rm -rf "$scratch/library/.git"
fi
mkdir -p "$(dirname "$target")"
mv "$scratch/library" "$target"
