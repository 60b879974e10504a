# The part of build.sh for C++. What is compiled is the preprocessed text, which holds all that
# it needs. C++20 has removed some of what contest code uses, such as `cin >> word + 1`, so
# C++17 is tried too.
new=gnu++2a old=gnu++17

# Compiles by the standard $1, and adds what the compiler says to that one's log, in English.
logged() (
  standard=$1
  shift
  export LC_ALL=C
  compile -std="$standard" "$@" 2>>"$draft/$standard.log"
)

# Writes the source as the standard $1 reads it, or else an empty file.
preprocess() {
  logged "$1" -E -o "$draft/$1.ii" -x c++ "$source" || : >"$draft/$1.ii"
}

# Prints the state of the text under each standard.
describe_texts() {
  preprocess $new &
  preprocess $old
  wait $!
  cksum <"$draft/$new.ii"
  cksum <"$draft/$old.ii"
}

compile_text() {
  [ -s "$draft/$1.ii" ] && logged "$1" -o "$draft/program" "$draft/$1.ii"
}

# A log's columns are those of the preprocessed text, so the user gets the words on the source.
show_messages() {
  compile -std="$1" -o "$draft/unused" -x c++ "$source"
}

# Prints where the standard $1 has an error, outside the standard library.
places_of_errors() {
  sed -n -e '\|include/c++/|d' -e 's/^\(.*:[0-9][0-9]*\):[a-z ]* error: .*/\1/p' "$draft/$1.log" |
    sort -u
}

# Prints the standard whose errors are to be mended: the old one only if that takes away some
# of the new one's, and adds none.
nearer_standard() {
  places_of_errors $new >"$draft/new-places"
  places_of_errors $old >"$draft/old-places"
  added=$(comm -13 "$draft/new-places" "$draft/old-places")
  gone=$(comm -23 "$draft/new-places" "$draft/old-places")
  if [ -z "$added" ] && [ -n "$gone" ]; then
    echo $old
  else
    echo $new
  fi
}

build_cpp() {
  : >"$draft/needs"
  before=$(fingerprint "$draft/needs")
  for standard in $new $old; do
    if compile_text $standard; then
      [ ! -s "$draft/$standard.log" ] || show_messages $standard || :
      return
    fi
  done
  standard=$(nearer_standard)
  # A stale precompiled header can hide the errors from a build of the source.
  if show_messages "$standard"; then
    cat "$draft/$standard.log" >&2
  fi
  exit 1
}
