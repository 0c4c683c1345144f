# Sourced by each launcher in bin/: installs the checkout into .venv whenever that is out of
# date. Plain modules run straight from the checkout, so only what a build consumes is compared.
root=${self%/*/*}
venv=$root/.venv

any_exist() {
    [ -e "$1" ]
}

fingerprint() {
    set -- "$root/pyproject.toml" "$root/setup.py"
    # One folder deeper each time, by the shell's own patterns: `find` would slow every start.
    depth=
    while any_exist "$root"/amazing$depth/*; do
        for types in "$root"/amazing$depth/*.pxd; do
            [ ! -e "$types" ] || set -- "$@" "$types" "${types%.pxd}.py"
        done
        depth="$depth/*"
    done
    cksum "$@"
}

# is_installed STAMP
is_installed() {
    [ -x "$venv/bin/python" ] && [ "$(cat "$venv/$1" 2>/dev/null)" = "$(fingerprint)" ]
}

give_up() {
    echo "amazing: $1" >&2
    exit 2
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    give_up "Python 3.11 or newer is needed"
}

# The lock belongs to the open file, so it lasts until this shell ends, however it ends.
lock() {
    [ -w "$root" ] || give_up "cannot set up $venv: the folder is read-only"
    exec 9>"$venv.lock" </dev/null >&2
    "$python" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)' 2>/dev/null ||
        give_up "could not lock $venv.lock"
}

pip_install() {
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
}

# install_dependencies EXTRAS. By their own names, since naming the project would compile that.
install_dependencies() {
    "$venv/bin/python" -c 'import sys, tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
extras = [project["optional-dependencies"][extra] for extra in sys.argv[1].split(",")]
for each in sum(extras, project["dependencies"]):
    if not each.startswith(project["name"]):
        print(each)' "$1" | pip_install -r /dev/stdin || return
    for extra in $(echo "$1" | tr , ' '); do touch "$venv/has-$extra"; done
}

# set_up STAMP EXTRAS. A stamp is written last, so an interrupted set-up is simply done again.
set_up() (
    trap 'exit 130' INT
    # Python would import any random.py in the user's folder.
    cd "$root" || exit 2
    find_python
    lock
    is_installed "$1" && exit
    echo "amazing: setting up $venv, which takes about a minute"
    sources=$(fingerprint)
    # A half-made or moved environment cannot be trusted.
    grep -qF "$root/setup.py" "$venv/ready" 2>/dev/null && [ -x "$venv/bin/python" ] ||
        log=$("$python" -m venv --clear "$venv" 2>&1) || give_up "could not make $venv: $log"
    rm -f "$venv/ready" "$venv/ready-to-test" "$venv"/has-*
    # Side by side, since pip uses one core until the compiler starts.
    "$venv/bin/python" -m compileall -q amazing >/dev/null 2>&1 &
    install_dependencies "$2" >"$venv/log" 2>&1 &
    # The setting reaches the pip that fetches the build tools, which are soon thrown away.
    log=$(export PIP_COMPILE=0 && pip_install --no-deps --editable "$root" 2>&1) ||
        give_up "could not install the project: $log"
    wait $! || give_up "could not install the project: $(cat "$venv/log")"
    ln -sf "$root/bin/add-extra" "$venv"
    printf '%s\n' "$sources" | tee "$venv/ready" >"$venv/$1"
)

# launch COMMAND ARGUMENT...
launch() {
    is_installed ready || set_up ready pictures || exit
    program=$1
    shift
    exec "$venv/bin/$program" "$@"
}
