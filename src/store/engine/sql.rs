//! Statements and rows, in the two column types that both engines share: BIGINT and TEXT.

use std::borrow::Cow;

use futures_util::TryStreamExt;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, ColumnIndex, Database, Decode, Either, Encode, Executor, IntoArguments,
    Postgres, Row as _, Sqlite, Type,
};

use super::error::{Error, Result};

/// A statement with its values for `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::engine::sql::Statement {
            text: $text.into(),
            values: vec![$($crate::store::engine::sql::Bind::value(&$value)),*],
        }
    };
}
pub(in crate::store) use sql;

#[derive(Default)]
pub(in crate::store) struct Statement {
    pub(in crate::store) text: Cow<'static, str>,
    pub(in crate::store) values: Vec<Value>,
}

#[derive(Debug, Hash, PartialEq)]
pub(in crate::store) enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

pub(in crate::store) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// Where the rows of a statement go.
pub(in crate::store) type Sink<'a> = &'a mut (dyn FnMut(Row) + Send);

/// A type that is stored in one column.
pub(in crate::store) trait Column: Sized {
    type Stored: Primitive;

    fn store(&self) -> Self::Stored;
    /// `None` for a value that `store` never gives.
    fn load(stored: Self::Stored) -> Option<Self>;
}

pub(in crate::store) trait Primitive:
    Type<Sqlite> + Type<Postgres> + for<'r> Decode<'r, Sqlite> + for<'r> Decode<'r, Postgres>
{
    const VALUE: fn(Option<Self>) -> Value;
}

impl Primitive for i64 {
    const VALUE: fn(Option<Self>) -> Value = Value::Number;
}

impl Primitive for String {
    const VALUE: fn(Option<Self>) -> Value = Value::Text;
}

pub(in crate::store) trait Bind {
    fn value(&self) -> Value;
}

impl<T: Column> Bind for T {
    fn value(&self) -> Value {
        T::Stored::VALUE(Some(self.store()))
    }
}

impl<T: Column> Bind for Option<T> {
    fn value(&self) -> Value {
        T::Stored::VALUE(self.as_ref().map(T::store))
    }
}

impl Bind for &str {
    fn value(&self) -> Value {
        Value::Text(Some((*self).into()))
    }
}

impl Row {
    pub(in crate::store) fn get<T: Column>(&self, column: &'static str) -> Result<T> {
        self.maybe(column)?.ok_or(Error::Damaged(column))
    }

    /// For a column that may be NULL.
    pub(in crate::store) fn maybe<T: Column>(&self, column: &'static str) -> Result<Option<T>> {
        let stored = self.primitive(column).map_err(|_| Error::Damaged(column))?;
        stored
            .map(|stored| T::load(stored).ok_or(Error::Damaged(column)))
            .transpose()
    }

    /// The column at this position as it is stored, which is of the same type as `model`.
    pub(in crate::store) fn value_like(&self, at: usize, model: &Value) -> Result<Value> {
        Ok(match model {
            Value::Number(_) => Value::Number(self.primitive(at)?),
            Value::Text(_) => Value::Text(self.primitive(at)?),
        })
    }

    /// Every column as it is stored. A NULL is a number.
    #[cfg(test)]
    pub(in crate::store) fn values(&self) -> Result<Vec<Value>> {
        let count = match self {
            Self::Sqlite(row) => row.len(),
            Self::Postgres(row) => row.len(),
        };
        let value = |at| {
            self.value_like(at, &Value::Number(None))
                .or_else(|_| self.value_like(at, &Value::Text(None)))
        };
        (0..count).map(value).collect()
    }

    fn primitive<T: Primitive>(
        &self,
        column: impl ColumnIndex<SqliteRow> + ColumnIndex<PgRow>,
    ) -> sqlx::Result<Option<T>> {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
    }
}

impl From<SqliteRow> for Row {
    fn from(row: SqliteRow) -> Self {
        Self::Sqlite(row)
    }
}

impl From<PgRow> for Row {
    fn from(row: PgRow) -> Self {
        Self::Postgres(row)
    }
}

impl Statement {
    /// Adds more text, whose placeholders count from `$1` too.
    pub(in crate::store) fn append(&mut self, joint: &str, more: Self) {
        let text = self.text.to_mut();
        let mut pieces = more.text.split('$');
        text.extend([joint, pieces.next().unwrap_or_default()]);
        for piece in pieces {
            let (number, rest) =
                piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
            let renumbered = number.parse::<usize>().unwrap_or_default() + self.values.len();
            text.extend(["$", &renumbered.to_string(), rest]);
        }
        self.values.extend(more.values);
    }

    /// An error comes with the number of statements in the text that had finished before it.
    pub(in crate::store) async fn run<'c, Db: Database>(
        self,
        on: impl Executor<'c, Database = Db>,
        sink: Sink<'_>,
    ) -> std::result::Result<(), (Error, usize)>
    where
        Db::Row: Into<Row>,
        Db::Arguments: IntoArguments<Db>,
        for<'q> Option<i64>: Encode<'q, Db> + Type<Db>,
        for<'q> Option<String>: Encode<'q, Db> + Type<Db>,
    {
        let query =
            self.values
                .into_iter()
                .fold(
                    sqlx::query(AssertSqlSafe(self.text)),
                    |query, value| match value {
                        Value::Number(number) => query.bind(number),
                        Value::Text(text) => query.bind(text),
                    },
                );
        let mut steps = on.fetch_many(query);
        let mut finished = 0;
        while let Some(step) = steps
            .try_next()
            .await
            .map_err(|error| (error.into(), finished))?
        {
            match step {
                Either::Left(_) => finished += 1,
                Either::Right(row) => sink(row.into()),
            }
        }
        Ok(())
    }
}
