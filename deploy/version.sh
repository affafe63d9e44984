#!/bin/sh
# Prints the commit of the checkout in the current folder, or "unknown".
[ -e .git ] && git describe --always --long --dirty --abbrev=12 2>/dev/null && exit

# An image build has only HEAD and the branches, and under sudo Git distrusts the checkout.
head=$(cat .git/HEAD 2>/dev/null)
case $head in
ref:*) head=$(cat ".git/${head#ref: }" 2>/dev/null || grep -s " ${head#ref: }\$" .git/packed-refs) ;;
esac
printf '%.12s\n' "${head:-unknown}"
