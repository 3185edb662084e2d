#!/bin/bash
# Starts real-bash.mjs in a root of its own, where only /home, /tmp and /run can be written, all in memory.
# Its arguments are an empty folder and Node. real-bash.ts runs it as the first process of new namespaces.
set -eu
[ $$ = 1 ]
# A file that the caller left open would be a way out. Number 255 is this script.
for open in /proc/1/fd/*; do
  open=${open##*/}
  if ((open > 2 && open != 255)); then exec {open}>&-; fi
done
root=$1
mount -t tmpfs -o mode=755 root "$root"
cp "$(dirname "$0")/real-bash.mjs" "$root"
cd "$root"
mkdir -p usr etc/alternatives dev proc home tmp run old
mkdir -m 0 root
touch node dev/null dev/urandom
mount --bind -o ro "$2" node
for folder in usr etc/alternatives; do mount --bind -o ro "/$folder" "$folder"; done
for device in null urandom; do mount --bind -o ro "/dev/$device" "dev/$device"; done
for folder in home tmp run; do mount -t tmpfs -o size=20m,mode=755 "$folder" "$folder"; done
mount -t proc -o ro proc proc
ln -s usr/bin usr/sbin usr/lib usr/lib64 .
ln -s /proc/self/fd dev/fd
ln -s fd/0 dev/stdin
ln -s fd/1 dev/stdout
ln -s fd/2 dev/stderr
printf 'root:x:0:0:root:/root:/bin/bash\nyou:x:1000:1000::/home/you:/bin/bash\n' > etc/passwd
printf 'root:x:0:\nyou:x:1000:\n' > etc/group
printf '[user]\nname=Stationmaster\nemail=you@little-puddle.example\n[init]\ndefaultBranch=main\n' > etc/gitconfig
# Kept open, as the new /proc cannot be written.
exec 3> /proc/sys/kernel/ns_last_pid
/sbin/pivot_root . old
umount --no-mtab --no-canonicalize --lazy /old
mount --no-mtab -o remount,bind,ro /
exec /node /real-bash.mjs
