# Waits for its standard input to close, and then kills a seat's program and all that it started.
# $1 is a variable with a value, which only those processes have in their environment.
trap '' HUP INT TERM
read -r _

# Those that have left the process group are found by that mark, where there is a /proc.
for file in $(grep -lsF "$1" /proc/[0-9]*/environ); do
  process=${file#/proc/}
  kill -s KILL "${process%/*}"
done
kill -s KILL 0
