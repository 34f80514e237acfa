"""The closed sets of names that scaffolds, plans and releases share."""

from typing import Literal, get_args

SourceType = Literal["slack", "gmail", "linear", "google_drive", "hubspot", "fireflies", "github", "jira", "confluence"]
SOURCE_TYPES: tuple[SourceType, ...] = get_args(SourceType)

# What sort of thing a thing is. It decides which stories can happen to it.
Nature = Literal["system", "equipment", "process", "offering", "program"]
NATURES: tuple[Nature, ...] = get_args(Nature)

# Who meets a thing. Customers never see one that is backstage, but they feel it when it fails.
Audience = Literal["customers", "backstage", "staff"]

# Who stands on the other side of a story.
Role = Literal["customer", "vendor", "firm", "team", "colleague"]

ValueType = Literal["quantity", "date", "person", "name", "clause"]

NoiseKind = Literal["random_shuffle", "plausible_shuffle", "near_duplicate", "miscellaneous"]

QuestionType = Literal[
    "basic",
    "semantic",
    "intra_document_reasoning",
    "project_related",
    "constrained",
    "conflicting_info",
    "completeness",
    "miscellaneous",
    "high_level",
    "info_not_found",
]
QUESTION_TYPES: tuple[QuestionType, ...] = get_args(QuestionType)
WITHOUT_GOLD: tuple[QuestionType, ...] = ("high_level", "info_not_found")

ExtendedType = Literal["multi_hop", "as_of", "people", "aggregation", "metadata", "permissions"]
EXTENDED_TYPES: tuple[ExtendedType, ...] = get_args(ExtendedType)

# The story id of facts about the company as a whole.
COMPANY = "company"

# Among a document's readers, all employees.
EVERYONE = "group:everyone"
