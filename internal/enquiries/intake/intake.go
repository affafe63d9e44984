package intake

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/delivery/telegram"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// Config holds the settings of an Intake and the services that it uses.
type Config struct {
	DB     *store.DB
	Outbox *outbox.Outbox
	// PerHour is ENQUIRIES_PER_HOUR, the number of enquiries that one client may send in an hour.
	// 0 turns off this limit, and also each client's limits on notices and acknowledgements.
	PerHour int
	// PerDay is NOTICES_PER_DAY, the limit on single notices. The enquiries beyond it go in digests.
	// 0 means that there is no limit, and so there are no digests.
	PerDay int
	// FromInbox reports whether the camp's mail is sent from the same address that receives it. It may be nil.
	FromInbox func(*content.Site) bool
	Log       *slog.Logger
	Now       func() time.Time
}

// Intake takes the enquiries that guests send. It is safe for concurrent use.
type Intake struct {
	config Config

	// mu is held while a client's limits are checked and the enquiry is stored and counted, so that two enquiries
	// cannot both take the last place.
	mu      sync.Mutex
	clients *lru.Cache[string, clientHistory]

	// The periodic jobs read these three fields.
	storeFailure    atomic.Pointer[error]     // Why the last enquiry or probe could not be stored, or nil.
	rateLimitedAt   atomic.Pointer[time.Time] // When an enquiry was last refused because of PerHour, or nil.
	unannouncedHeld atomic.Int64              // The number of held notices that Telegram has not been notified of.
}

// New returns an Intake that has counted no client yet.
func New(config Config) *Intake {
	clients, _ := lru.New[string, clientHistory](maxClients) // It fails only for a size below 1.
	return &Intake{config: config, clients: clients}
}

// Submission is a posted form.
type Submission struct {
	Fields enquiry.Fields
	// FilledHoneypot is true if the hidden field was filled in, which only a spam robot should do.
	FilledHoneypot bool
	// Client identifies the sender for the limits. It is an internet address.
	Client string
	// Earlier is the reference of the first enquiry in the sender's session, or "".
	Earlier string
	// Corrects is the reference of an enquiry whose address was refused, if the guest got the form back to correct it.
	Corrects string
	// Site is the site in the guest's language, and Writer writes the messages for that site.
	Site   *content.Site
	Writer Writer
}

// Writer writes the texts of an enquiry's messages. The acknowledgement is in the guest's language, and the notices
// are in the owner's language.
type Writer interface {
	Notice(enquiry.Enquiry) (mail.Content, error)
	Acknowledgement(enquiry.Enquiry) (mail.Content, error)
	TelegramNotice(enquiry.Enquiry) telegram.Message
}

// Outcome says what became of a submission.
type Outcome int

// The outcomes. With Waiting, Delivered and BadAddress, the enquiry is stored. With the others it is not.
const (
	NotStored      Outcome = iota // Storing failed, and Submit returns the error.
	Invalid                       // Result.FieldErrors says which fields are invalid.
	HoneypotFilled                // The honeypot was filled in.
	RateLimited                   // The client is over the hourly limit.
	Waiting                       // The notice has not reached the camp yet.
	Delivered                     // The camp has the enquiry by mail or on Telegram, or will get it in a digest.
	BadAddress                    // The camp has the enquiry, but the guest's address was refused.
)

// Result is what the form can show to the guest.
type Result struct {
	Outcome     Outcome
	FieldErrors enquiry.FieldErrors
	Reference   string
}

// Submit validates a submission, and stores it together with its messages. Then it waits until the mails have been
// sent, until one of them has failed, or until ctx ends. The outbox goes on trying after Submit has returned.
func (in *Intake) Submit(ctx context.Context, s Submission) (Result, error) {
	if fieldErrors := s.Fields.Validate(); len(fieldErrors) > 0 {
		return Result{Outcome: Invalid, FieldErrors: fieldErrors}, nil
	}
	if s.FilledHoneypot {
		return Result{Outcome: HoneypotFilled}, nil
	}
	// A guest who closes the tab has still sent the enquiry.
	e, err := in.storeSubmission(context.WithoutCancel(ctx), s)
	if errors.Is(err, errTooMany) {
		now := in.config.Now()
		in.rateLimitedAt.Store(&now)
		return Result{Outcome: RateLimited}, nil
	}
	if err != nil {
		in.storeFailure.Store(&err)
		return Result{Outcome: NotStored}, err
	}
	in.config.Outbox.Wake()
	outcome := in.waitForDelivery(ctx, e.Reference)
	return Result{Outcome: outcome, Reference: e.Reference}, nil
}
