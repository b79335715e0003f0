//! Both ends of the transport, in memory and over UDP.
