//! The flags that say how any host treats browsers.

use std::net::IpAddr;

use clap::Args;

use crate::{
    app::WebOptions,
    i18n::{Message, msg},
    web::Trust,
};

#[derive(Args)]
pub struct WebFlags {
    #[arg(long, global = true)]
    no_web: bool,
    #[arg(long, global = true, value_name = "URL")]
    public_url: Option<String>,
    #[arg(long, global = true, value_name = "IP")]
    proxy: Vec<IpAddr>,
}

impl WebFlags {
    pub fn options(self) -> Result<WebOptions, Message> {
        let public_url = self.public_url.map(|url| url.parse()).transpose()?;
        if public_url.is_none() && !self.proxy.is_empty() {
            return Err(msg!("web-proxy-needs-url"));
        }
        Ok(WebOptions { is_off: self.no_web, trust: Trust { public_url, proxies: self.proxy } })
    }
}
