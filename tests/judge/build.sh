# The one rule for every program that make builds. Prints the program's path.
#
#     sh build.sh RUN_FOLDER NAME SOURCE KIND COMPILER FLAGS
#
# A build is named after a fingerprint of all that went into it, and gets that name only
# once it is whole. So no date can pass off a stale build, and runs at the same time need
# no lock. KIND is "submission" or "helper" for Rust, or "cpp". COMPILER and FLAGS are
# shell words.
set -eu
run=$1 name=$2 source=$3 kind=$4 compiler=$5 flags=$6
shelf=target/make/built/$name
draft=$run/drafts/$name

# This tells other runs that a build may be in use.
mkdir -p "$run"
# Asking takes a good part of a warm check, so the Makefile asks plain rustc once for all.
case $compiler in
rustc) version=$RUSTC_VERSION ;;
c++) version=$(c++ --version) ;;
*) version=$(eval "$compiler --version --verbose") ;;
esac

compile() {
  eval "$compiler $flags"' "$@"' >&2
}

# Prints what rustc reads to build $1, as lines of "file PATH" or "variable NAME".
list_needs() {
  compile -o "$draft/rules" --crate-name program --emit dep-info -A warnings \
    --remap-path-prefix "$draft/=" -- "$1"
  sed -n -e 's/^# env-dep:\([^=]*\).*/variable \1/p' \
    -e '/^# /d' -e 's/\\ / /g' -e 's/^\(.*\):$/file \1/p' "$draft/rules"
}

# Prints the present state of the source and of each need in the list $1.
describe_needs() {
  list=$1
  set -- "$source"
  while read -r sort need; do
    if [ "$sort" = file ]; then
      set -- "$@" "$need"
    else
      echo "$need"
      printenv "$need" || [ $? = 1 ] || return # 1 means that it is unset.
    fi
  done <"$list"
  cksum -- "$@"
}

# Fails if any tool does, so no error can pass for a fingerprint.
fingerprint() {
  state=$(describe_needs "$1") &&
    sum=$(printf '%s\n' "$version" "$compiler" "$flags" "$texts" "$state" | cksum) &&
    echo "${sum%%[!0-9]*}-${sum##*[!0-9]}"
}

# Removes the folders of runs that were killed, then the old builds unless a run is live.
tidy() {
  for other in target/make/run-*; do
    [ "$other" != "$run" ] || continue
    ! kill -0 "${other##*-}" || return 0
    rm -rf "$other"
  done
  rm -rf "$shelf"/[0-9]*
}

# A judge gets a submission with no files beside it, so a copy is built, and may need no other.
build_submission() {
  copy=$draft/$source
  mkdir -p "${copy%/*}"
  cat "$source" >"$copy"
  list_needs "$copy" >"$draft/all-needs"
  while read -r sort need; do
    if [ "$sort" = variable ]; then
      echo "variable $need"
    elif ! [ "$need" -ef "$copy" ] && [ "$need" != "$source" ]; then # as an old rustc names it
      echo "error: $source needs $need, but a judge gets no other file: paste it in" >&2
      exit 1
    fi
  done <"$draft/all-needs" >"$draft/needs"
  before=$(fingerprint "$draft/needs")
  cmp -s "$source" "$copy" || before=edited
  compile -o "$draft/program" --remap-path-prefix "$draft/=" "$copy"
}

build_helper() {
  list_needs "$source" >"$draft/needs"
  before=$(fingerprint "$draft/needs")
  compile -o "$draft/program" --crate-name program -- "$source"
}

texts=
if [ "$kind" = cpp ]; then
  . "${0%/*}/cpp.sh"
  mkdir -p "$draft"
  texts=$(describe_texts)
fi

# A file that the last build needed may be gone, which only means that this one is due.
if [ -f "$shelf/needs" ] && now=$(fingerprint "$shelf/needs" 2>/dev/null) && [ -x "$shelf/$now" ]; then
  echo "$shelf/$now"
  exit
fi

# The judge is by far the slowest to build, and a silent wait looks like a hang.
if [ "$name" = judge ] && [ -t 2 ]; then
  echo "building the judge, which later runs reuse" >&2
fi
mkdir -p "$draft" "$shelf"
"build_$kind"

# If the text was edited meanwhile, the build serves this run alone.
program=$draft/program
if [ "$(fingerprint "$draft/needs")" = "$before" ]; then
  tidy 2>/dev/null || :
  program=$shelf/$before
  # On macOS a backtrace gets its lines from this folder, beside the program.
  [ ! -d "$draft/program.dSYM" ] || [ -d "$program.dSYM" ] || mv "$draft/program.dSYM" "$program.dSYM"
  mv -f "$draft/program" "$program"
  mv -f "$draft/needs" "$shelf/needs"
fi
echo "$program"
