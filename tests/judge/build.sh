# The one rule for every program that make builds. Prints the program's path.
#
#     sh build.sh RUN_FOLDER NAME SOURCE RUSTC FLAGS
#
# A build is named after a fingerprint of its text, its flags and its compiler, and
# gets that name only once it is whole. So no date can pass off a stale build, and
# runs at the same time need no lock. RUSTC and FLAGS are shell words.
set -eu
run=$1 name=$2 source=$3 rustc=$4 flags=$5
shelf=target/make/built/$name
draft=$run/drafts/$name

# This tells other runs that a build may be in use.
mkdir -p "$run"
# Asking takes a good part of a warm check, so the Makefile asks plain rustc once for all.
case $rustc in
rustc) version=$RUSTC_VERSION ;;
*) version=$(eval "$rustc --version --verbose") ;;
esac

# $1 is a list of the files that make up the program.
fingerprint() {
  {
    printf '%s\n' "$version" "$rustc" "$flags" "$source"
    tr '\n' '\0' <"$1" | xargs -0 cksum --
  } 2>&1 | cksum | tr -c '0-9\n' -
}

compiler() {
  eval "$rustc $flags"' "$@"' >&2
}

# Removes the folders of runs that were killed, then the old builds unless a run is live.
tidy() {
  for other in target/make/run-*; do
    [ "$other" != "$run" ] || continue
    ! kill -0 "${other##*-}" || return 0
    rm -rf "$other"
  done
  rm -f "$shelf"/[0-9]*
}

if [ -f "$shelf/files" ] && program=$shelf/$(fingerprint "$shelf/files") && [ -x "$program" ]; then
  echo "$program"
  exit
fi

mkdir -p "$draft" "$shelf"
case $source in
src/main.rs | tests/template/src/main.rs)
  # A judge gets a submission with no files beside it, so a stray `mod` must fail.
  echo "$source" >"$draft/files"
  before=$(fingerprint "$draft/files")
  mkdir -p "$draft/${source%/*}"
  cat "$source" >"$draft/$source"
  compiler -o "$draft/program" --remap-path-prefix "$draft/=" "$draft/$source"
  ;;
*)
  # Any other program may have modules, which rustc lists.
  compiler -o "$draft/rules" --crate-name program --emit dep-info -A warnings -- "$source"
  sed -n -e 's/\\ / /g' -e '/^# /d' -e 's/:$//p' "$draft/rules" >"$draft/files"
  before=$(fingerprint "$draft/files")
  compiler -o "$draft/program" --crate-name program -- "$source"
  ;;
esac

# If the text was edited meanwhile, the build serves this run alone.
program=$draft/program
if [ "$(fingerprint "$draft/files")" = "$before" ]; then
  tidy 2>/dev/null || :
  program=$shelf/$before
  mv -f "$draft/program" "$program"
  mv -f "$draft/files" "$shelf/files"
fi
echo "$program"
