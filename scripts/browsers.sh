# Ways to get a browser, for scripts/test. Each prints the executable's path, or fails.
# shellcheck shell=bash

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

installed_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome || command -v google-chrome-stable
}

packaged_chromium() {
  command -v apt-get >/dev/null || return
  echo "Installing the package chromium." >&2
  as_root apt-get -qq update >&2 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y chromium >/dev/null &&
    installed_chromium
}

downloaded_chromium() {
  local folder=$PWD/.cache/playwright
  echo "Downloading Playwright's Chromium into $folder." >&2
  mvn -B -q -Dquick -pl testkit -am compile dependency:build-classpath -Dmdep.outputFile=target/class-path >&2 &&
    PLAYWRIGHT_BROWSERS_PATH=$folder "${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp "$(<testkit/target/class-path)" \
      com.microsoft.playwright.CLI install --no-shell chromium >&2 &&
    find "$folder" -type f \( -name chrome -o -name 'Google Chrome for Testing' \) | sort | tail -1
}

# Debian's main archive keeps an older build beside the current one. Those before 153 pass tools no abort signal.
legacy_chromium() {
  local folder=$PWD/.cache/legacy-chromium version
  local executable=$folder/usr/lib/chromium/chromium
  if [[ ! -x $executable ]]; then
    command -v apt-cache >/dev/null || return
    ((EUID != 0)) || apt-get -qq update >&2
    version=$(apt-cache madison chromium | awk '$3 ~ /^15[0-2]\./ { print $3; exit }')
    [[ -n $version ]] || return
    echo "Unpacking Chromium $version into $folder." >&2
    rm -rf "$folder" && mkdir -p "$folder" && (
      cd "$folder" &&
        apt-get -qq download "chromium=$version" "chromium-common=$version" &&
        dpkg -x chromium-common_*.deb . && dpkg -x chromium_*.deb . && rm ./*.deb
    ) >&2 || return
  fi
  "$executable" --version >&2 && echo "$executable"
}
