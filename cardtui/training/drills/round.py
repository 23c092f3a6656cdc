"""A drill in progress."""

from typing import NamedTuple

from cardtui.training.drills.question import Question, Reply

_RETRY_AFTER = 3


class Answer(NamedTuple):
    reply: Reply
    seconds: float


class DrillRound(NamedTuple):
    questions: tuple[Question, ...]
    answers: tuple[Answer, ...] = ()
    repeats: int = 0
    """How many missed questions have been added to the run."""

    @property
    def question(self) -> Question | None:
        """None once all are answered."""
        return self.questions[len(self.answers)] if len(self.answers) < len(self.questions) else None

    @property
    def correct(self) -> int:
        return sum(answer.reply.right for answer in self.answers)

    def answered(self, reply: Reply, seconds: float, *, retry: bool) -> "DrillRound":
        """With `retry`, a missed choice comes round once more, a few questions on."""
        questions, question = self.questions, self.questions[len(self.answers)]
        if retry and not reply.right and question.choices and questions.count(question) == 1:
            at = len(self.answers) + 1 + _RETRY_AFTER
            questions = (*questions[:at], question, *questions[at:])
        repeats = self.repeats + len(questions) - len(self.questions)
        return DrillRound(questions, (*self.answers, Answer(reply, seconds)), repeats)
