"""The days that a statement or a reconciliation covers."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, model_validator

from waypost_finance.models import CurrencyCode
from waypost_finance.money import Currency

FIRST, LAST = date(1971, 1, 1), date(2999, 12, 31)
Day = Annotated[date, Field(ge=FIRST, le=LAST)]
TimeZone = Annotated[str, AfterValidator(lambda name: TypeAdapter(ZoneInfo).validate_python(name).key)]


class Period(BaseModel):
    first_day: Day | None = Field(default=None, description="By default, the start of the books.")
    last_day: Day | None = Field(default=None, description="Included. By default, until now.")
    time_zone: TimeZone = Field(default="UTC", description="Where the days begin, such as Asia/Shanghai.")
    currency: CurrencyCode | None = Field(default=None, description="By default, every currency.")

    @model_validator(mode="after")
    def check(self) -> Self:
        if self.start >= self.end:
            raise ValueError("first_day is after last_day")
        if self.currency:
            Currency.from_code(self.currency)
        return self

    @property
    def start(self) -> datetime:
        return self._midnight(self.first_day or FIRST)

    @property
    def end(self) -> datetime:
        return self._midnight((self.last_day or LAST) + timedelta(days=1))

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.time_zone)).astimezone(UTC)
