package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// resourceUsage is the CPU time and the memory of a process.
type resourceUsage struct {
	seconds, megabytes       float64 // These include the process's descendants.
	ownSeconds, ownMegabytes float64 // These do not.
}

// These are the numbers of the fields in /proc/PID/stat, as proc_pid_stat(5) lists them.
const (
	statFlags            = 9
	statUserTicks        = 14
	statSystemTicks      = 15
	statChildUserTicks   = 16
	statChildSystemTicks = 17
	statResidentPages    = 24
)

const ticksPerSecond = 100

// usageOf measures a process and its descendants. It returns zeros for a process that has ended.
func usageOf(pid int) resourceUsage {
	readFields := func(path string) []string {
		text, _ := os.ReadFile(path)
		return strings.Fields(string(text))
	}
	stat := readFields(fmt.Sprintf("/proc/%d/stat", pid))
	if len(stat) < statResidentPages {
		return resourceUsage{}
	}
	field := func(number int) float64 {
		value, _ := strconv.ParseFloat(stat[number-1], 64)
		return value
	}
	// A process that has forked but not yet started its own program still shows its parent's memory.
	const notYetStarted = 0x40
	if int(field(statFlags))&notYetStarted != 0 {
		return resourceUsage{}
	}
	megabytes := field(statResidentPages) * float64(os.Getpagesize()) / 1e6
	ownTicks := field(statUserTicks) + field(statSystemTicks)
	endedChildrenTicks := field(statChildUserTicks) + field(statChildSystemTicks)
	total := resourceUsage{
		seconds:      (ownTicks + endedChildrenTicks) / ticksPerSecond,
		megabytes:    megabytes,
		ownSeconds:   ownTicks / ticksPerSecond,
		ownMegabytes: megabytes,
	}
	childLists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range childLists {
		for _, child := range readFields(list) {
			childPID, _ := strconv.Atoi(child)
			childUsage := usageOf(childPID)
			total.seconds += childUsage.seconds
			total.megabytes += childUsage.megabytes
		}
	}
	return total
}

// cpuSeconds returns the CPU time of a command that has ended, including that of its children.
func cpuSeconds(cmd *exec.Cmd) float64 {
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

// peakDuring returns the most megabytes that a server and its children held together.
func (p *process) peakDuring(work func()) float64 {
	done := make(chan struct{})
	peak := make(chan float64, 1)
	go func() {
		var most float64
		for {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(5 * time.Millisecond):
				most = max(most, usageOf(p.cmd.Process.Pid).megabytes)
			}
		}
	}()
	work()
	close(done)
	return <-peak
}

// converterOf returns the process ID of a server's converter, or 0.
func converterOf(server int) int {
	childOfServer := regexp.MustCompile(fmt.Sprintf(`^(\d+) \(.*\) . %d `, server))
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		stat, _ := os.ReadFile(path)
		match := childOfServer.FindSubmatch(stat)
		if match == nil {
			continue
		}
		commandLine, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "cmdline"))
		if bytes.HasSuffix(commandLine, []byte("\x00convert\x00")) {
			pid, _ := strconv.Atoi(string(match[1]))
			return pid
		}
	}
	return 0
}

// peakMegabytes returns the most memory that a running process has held, without its children.
func peakMegabytes(b *testing.B, pid int) float64 {
	status := readFile(b, fmt.Sprintf("/proc/%d/status", pid))
	match := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	kibibytes, err := strconv.ParseFloat(string(match[1]), 64)
	noError(b, err)
	return kibibytes * 1024 / 1e6
}

// ownSeconds returns the server's CPU time without that of the converter, whose work does not depend on the texts.
func (p *process) ownSeconds() float64 { return usageOf(p.cmd.Process.Pid).ownSeconds }
