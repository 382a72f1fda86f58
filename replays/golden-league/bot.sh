while read -r _; do echo '{intent: hold, at: C2}'; done
