#!/bin/sh
# This script prints the commit of the checkout in the current folder, or "unknown".
[ -e .git ] && git describe --always --long --dirty --abbrev=12 2>/dev/null && exit

# git may fail: an image build has only HEAD and the branches, and under sudo git does not trust the checkout. The
# commit is then read from the files in .git.
head=$(cat .git/HEAD 2>/dev/null)
case $head in
ref:*) head=$(cat ".git/${head#ref: }" 2>/dev/null || grep -s " ${head#ref: }\$" .git/packed-refs) ;;
esac
printf '%.12s\n' "${head:-unknown}"
