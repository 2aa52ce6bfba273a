# shellcheck shell=bash
# Fetches from Debian's archive with an apt state of its own, so that the system's stays as it is.

# archive_open FOLDER TYPE [APT_OPTION...] reads the package lists. TYPE is deb or deb-src.
archive_open() {
    local folder=$1 type=$2 codename
    # shellcheck source=/dev/null
    codename=$(source /etc/os-release && echo "$VERSION_CODENAME")
    mkdir -p "$folder"/{lists/partial,cache/archives/partial,parts}
    : >"$folder/status"
    # The mirror is the one that this system installs from.
    # shellcheck disable=SC2016  # apt expands these.
    apt-get indextargets --format "$type "'$(REPO_URI) $(RELEASE) main' "Release: $codename" \
        "Origin: Debian" | sort -u >"$folder/sources.list"
    if [[ ! -s $folder/sources.list ]]; then
        echo "apt knows no mirror of Debian $codename. Run apt-get update first." >&2
        return 1
    fi
    archive_options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list"
        -o "Dir::Etc::SourceParts=$folder/parts" -o "Dir::State::Lists=$folder/lists"
        -o "Dir::State::Status=$folder/status" -o "Dir::Cache=$folder/cache"
        -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true "${@:3}")
    archive_get update
}

archive_get() {
    apt-get "${archive_options[@]}" "$@"
}
