# Reads holders.txt and then the notices, and puts the real copyright lines in the place of the licence's blank one.

NR == FNR {
    if ($1 != "#") {
        repositories[++count] = $1
        notices[count] = substr($0, length($1) + 2)
    }
    next
}

/^########/ {
    crates = 0
}

# A crate's line is its name, its version and its repository.
$2 ~ /^v[0-9]+\.[0-9]+\..*,$/ {
    sources[++crates] = $3
}

/<year> <copyright holders>/ {
    split("", is_printed)
    for (crate = 1; crate <= crates; crate++) {
        holder = holder_of(sources[crate])
        if (!is_printed[holder]++) {
            print notices[holder] " (for " repositories[holder] ")"
        }
    }
    next
}

{
    print
}

function holder_of(source, place) {
    for (place = 1; place <= count; place++) {
        if (index(source, repositories[place]) == 1) {
            return place
        }
    }
    print "holders.txt lacks the copyright line of " source >"/dev/stderr"
    exit 1
}
