package library

import "time"

func (l *Library) SetReserve(bytes int64) { l.cache.reserve = bytes }

func (l *Library) SetIdle(d time.Duration) { l.converter.idle = d }

func (l *Library) Plan() []Want { return l.plan(l.Catalog()) }
