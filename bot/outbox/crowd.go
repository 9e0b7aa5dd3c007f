package outbox

import (
	"strconv"
	"time"

	"handplay/store"
)

// Jobs that fall due at one moment, as every server's recap does, start crowdJobs at a time. That
// is 25 a second: about half of what Discord allows, and too few commits for a press to notice.
const (
	crowdJobs  = 5
	crowdEvery = 200 * time.Millisecond
)

// holdsBack reports whether a job must wait for the rest of its crowd. One
// that is late already also leaves half of the room to those that are not.
func (s *Scheduler) holdsBack(job store.Task) bool {
	if late := s.courier.DB.Now().Sub(job.Due) > 2*crowdEvery; late && len(s.jobs) >= jobTasks/2 {
		return true
	}
	return !s.crowds.Allow(strconv.FormatInt(int64(job.Due), 10), time.Now())
}
