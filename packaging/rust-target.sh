# shellcheck shell=bash
# Source this file, and call `need_rust_target TRIPLE` before running cargo for that target.

has_rust_target() {
  local folder
  folder=$(rustc --print target-libdir --target "$1" 2>/dev/null) && ls "$folder"/libstd-*.rlib >/dev/null 2>&1
}

# Where rustup cannot add the target, this puts conda-forge's toolchain first on PATH, since a
# standard library works only with the compiler that built it.
need_rust_target() {
  local target=$1 version=1.96 prefix=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebook-cross
  has_rust_target "$target" && return
  if command -v rustup >/dev/null && rustup target add "$target" >&2 && has_rust_target "$target"; then
    return
  fi
  if ! PATH=$prefix/bin:$PATH has_rust_target "$target" && command -v micromamba >/dev/null; then
    local verb=create
    [ ! -d "$prefix/conda-meta" ] || verb=install
    micromamba "$verb" -y -q -p "$prefix" -c conda-forge "rust=$version" "rust-std-$target=$version" >&2 || true
  fi
  if ! PATH=$prefix/bin:$PATH has_rust_target "$target"; then
    echo "Rust's $target target is missing, and neither rustup nor micromamba could install it." >&2
    echo "Install rustup, and run: rustup target add $target" >&2
    exit 1
  fi
  export PATH=$prefix/bin:$PATH
}
